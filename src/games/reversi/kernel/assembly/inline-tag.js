// A compiler plug-in that inlines each function whose doc comment ends in `@inline`. AssemblyScript's
// own decorator is not valid TypeScript on a function, so the linter could not read a file that used it.
import { Node, NodeKind } from 'assemblyscript';

export default class InlineTag {
  afterParse({ sources }) {
    for (const { statements, text } of sources.filter((source) => !source.isLibrary)) {
      for (const declaration of statements.filter(({ kind }) => kind === NodeKind.FunctionDeclaration)) {
        const { range } = declaration;
        if (!text.slice(0, range.start).trimEnd().endsWith('@inline */')) continue;
        declaration.decorators = [
          Node.createDecorator(Node.createIdentifierExpression('inline', range), null, range),
        ];
      }
    }
  }
}
