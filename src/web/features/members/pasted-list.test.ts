import { expect, test } from 'vitest';
import { clubsMessages } from '../../../messages/compiled/index.ts';
import { readPastedList, repeatedIn } from './pasted-list.ts';

const NAMES = ['Zoé Martin', 'Jo O’Neil', '李 明'];

test.each([
  ['a name a line', 'Zoé Martin\nJo O’Neil\n李 明'],
  [
    'blank rows, spaces and Windows line ends',
    '\ufeff\r\n  Zoé   Martin \r\n\r\nJo\u00a0O’Neil\r\n \r\n李 明\r\n',
  ],
  ['old Mac line ends and a loose accent', 'Zoe\u0301 Martin\rJo O’Neil\r李 明'],
  ['one line with commas', 'Zoé Martin, Jo O’Neil, 李 明,'],
  ['one line with semicolons', 'Zoé Martin; Jo O’Neil; 李 明'],
  ['one row of a spreadsheet', 'Zoé Martin\tJo O’Neil\t李 明\n'],
  ['a header', 'Name\nZoé Martin\nJo O’Neil\n李 明'],
  ['two columns', 'Zoé\tMartin\nJo\tO’Neil\n\t\n李\t明'],
  ['quoted cells', '"Zoé","Martin"\n"Jo","O’Neil"\n"李","明"'],
  ['a French header', 'N°;PRÉNOM;Nom de famille;Classe\n1;Zoé;Martin;4B\n;;;\n2;Jo;O’Neil;4B\n3;李;明;4B'],
  ['other columns', 'first_name,last_name,House\nZoé,Martin,Oak\nJo,O’Neil,Elm\n李,明,Ash'],
  [
    'numbers and addresses without a header',
    '1,Zoé Martin,z@example.org\n2,Jo O’Neil,j@example.org\n3,李 明,',
  ],
  ['a title above the header', 'Class 4B\n\nName;Age\nZoé Martin;9\nJo O’Neil;9\n李 明;10'],
  ['the family name first', 'Nom;Prénom\nMartin;Zoé\nO’Neil;Jo\n明;李'],
  ['a heading that says whose name', 'Nom de l’élève;Classe\nZoé Martin;4B\nJo O’Neil;4B\n李 明;4B'],
  ['a parent’s name too', "Parent's name,Pupil's name\nA,Zoé Martin\nB,Jo O’Neil\nC,李 明"],
  ['a user name too', 'Student,Name,Username\n1,Zoé Martin,zm\n2,Jo O’Neil,jo\n3,李 明,lm'],
  ['names whole and in parts', 'Full name,First name,Last name\nZoé Martin,Zoé,Martin\n,Jo,O’Neil\n,李,明'],
  ['one heading over two columns', 'Nom / Prénom\nZoé, Martin\nJo, O’Neil\n李, 明'],
  ['a header that comes again', 'Name,Age\nZoé Martin,9\nName,Age\nJo O’Neil,8\n李 明,8'],
  ['a class without a header', 'Zoé;Martin;4B\nJo;O’Neil;CM2\n李;明;Year 4'],
  ['a stray tab', 'Name,Class\nZoé Martin,4B\t\nJo O’Neil,4B\n李 明,4B'],
  ['a stray semicolon', 'Name,Note\nZoé Martin,"new; shy"\nJo O’Neil,\n李 明,'],
  ['mixed marks at the ends of lines', 'Zoé Martin,\nJo O’Neil ;\n李 明'],
  ['the recipients of a mail', 'Zoé Martin <z@example.org>, Jo O’Neil <j@example.org>, 李 明'],
  ['a title that reads as a heading', 'Players;\nName;Age\nZoé Martin;9\nJo O’Neil;9\n李 明;10'],
  ['a fenced block', '```csv\r\nZoé,Martin\r\nJo,O’Neil\r\n李,明\r\n```'],
  ['a numbered list', '1. Zoé Martin\n2) Jo O’Neil\n3.李 明'],
  ['a list with bullets', '- Zoé Martin\n• Jo O’Neil\n* 李 明'],
  ['a spreadsheet’s hint of its separator', 'sep=;\nZoé;Martin\nJo;O’Neil\n李;明'],
  [
    'the club’s own export',
    '\ufeffname,reversi rating,reversi games\r\nZoé Martin,1500,2\r\nJo O’Neil,,0\r\n李 明,,0\r\n',
  ],
])('a list reads alike with %s', (_, text) => {
  expect(readPastedList(text).names).toEqual(NAMES);
});

test('names that look like something else stay as they are', () => {
  const names = ['L.', 'Player 1', '=1+1', '<b>Al</b>', '"Ace', 'Jo "JJ" Lee', 'R2-D2', '-_-'];
  expect(readPastedList(names.join('\n')).names).toEqual(names);
});

test('rows without headings are one name each or several, as the organiser says', () => {
  const wrapped = 'Al, Bo,\nCy, R2-D2';
  expect(readPastedList(wrapped)).toMatchObject({
    names: ['Al Bo', 'Cy'],
    joinsCells: true,
    skipsCells: true,
  });
  expect(readPastedList(wrapped, false).names).toEqual(['Al', 'Bo', 'Cy', 'R2-D2']);
  expect(readPastedList('Ann, Lee')).toMatchObject({ names: ['Ann', 'Lee'], joinsCells: false });
  expect(readPastedList('Ann, Lee', true).names).toEqual(['Ann Lee']);
  expect(readPastedList('Prénom,Nom\nAnn,Lee', false)).toMatchObject({
    names: ['Ann Lee'],
    joinsCells: undefined,
  });
});

test.each(['たろう、はなこ', '１．たろう\n２．はなこ', '・たろう\n・はなこ'])(
  'the Japanese list %j has two names',
  (text) => {
    expect(readPastedList(text).names).toEqual(['たろう', 'はなこ']);
  },
);

test('what is left out is told', () => {
  expect(readPastedList('Name,Class\nAl,4B')).toEqual({
    names: ['Al'],
    header: ['Name', 'Class'],
    skipsCells: true,
  });
  expect(readPastedList('Al\n42\nBo')).toMatchObject({ names: ['Al', 'Bo'], skipsCells: true });
  expect(readPastedList('Al\nBo')).toEqual({ names: ['Al', 'Bo'], header: undefined, skipsCells: false });
});

test('a name is repeated whatever its case or width, and also against the club’s', () => {
  expect(repeatedIn(['Al', 'Bo', 'ＡＬ', 'Cy', 'Zoé'], ['cy', 'Zoe'])).toEqual(['ＡＬ', 'Cy']);
});

test.each([
  ['de', 'Name;Vorname;Klasse\nMüller;Anna;4B', 'Anna Müller'],
  ['es', 'Nombre;Apellidos;Curso\nAna;García López;4B', 'Ana García López'],
  ['ja', '組\t姓\t名\nい\t山田\t花子', '山田 花子'],
  ['es', 'Nombre\tPrimer apellido\tSegundo apellido\nAna\tGarcía\tLópez', 'Ana García López'],
  ['es', 'Nombres;Apellidos;Curso\nAna;García;4B', 'Ana García'],
  ['es', 'Apellidos y nombre;Curso\nGarcía, Ana;4B', 'García, Ana'],
  ['ja', '氏\u3000名\n山田 花子', '山田 花子'],
  ['ja', 'Last name,First name\nLee,Ann', 'Ann Lee'],
])('in %s the headings of a spreadsheet are understood', async (language, text, name) => {
  const { headings } = (await clubsMessages[language]()).members.list;
  expect(readPastedList(text, undefined, headings).names).toEqual([name]);
});
