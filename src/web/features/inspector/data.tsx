import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sameData } from '../../../core/rules/same-data.ts';
import { columnsFor, notJson, shapeOf } from './shape.ts';

/** Deeper or longer data starts folded, and is not drawn until it is opened. */
const OPEN_LEVELS = 2;
const OPEN_ITEMS = 16;

interface ValueProps {
  readonly value: unknown;
  /** The same place one move earlier. Whatever differs is marked. */
  readonly before: unknown;
}

function partOf(whole: unknown, key: string | number): unknown {
  return Object(whole)[key];
}

/** JSON data, as a tree that folds. */
export function Data({ value, before }: ValueProps): JSX.Element {
  return (
    <div class="data">
      <Content {...{ value, before }} level={0} />
    </div>
  );
}

function Content({ value, before, level }: ValueProps & { readonly level: number }): JSX.Element {
  const Shown = { leaf: Leaf, line: Line, rows: Rows, tree: Fields }[shapeOf(value)];
  return <Shown {...{ value, before, level }} />;
}

function Leaf({ value, before }: ValueProps): JSX.Element {
  const stranger = notJson(value);
  if (stranger) return <b class="data-wrong">{stranger} (not JSON)</b>;
  const text = JSON.stringify(value);
  if (value !== before)
    return (
      <mark>
        {text}
        <span class="spoken-only"> (changed)</span>
      </mark>
    );
  return <span class={value === null || value === false ? 'soft' : `data-${typeof value}`}>{text}</span>;
}

function Line({ value, before }: ValueProps): JSX.Element {
  const isArray = Array.isArray(value);
  return (
    <span>
      {isArray ? '[' : '{'}
      {Object.entries(Object(value)).map(([key, item], index) => (
        <Fragment key={key}>
          {index > 0 && ', '}
          {!isArray && `${key}: `}
          <Leaf value={item} before={partOf(before, key)} />
        </Fragment>
      ))}
      {isArray ? ']' : '}'}
    </span>
  );
}

/** Each row is headed by the index of its first item. */
function Rows({ value, before }: ValueProps): JSX.Element {
  const items = value as readonly unknown[];
  const columns = columnsFor(items.length);
  return (
    <table>
      <tbody>
        {Array.from({ length: Math.ceil(items.length / columns) }, (_, row) => row * columns).map((start) => (
          <tr key={start}>
            <th scope="row">{start}</th>
            {items.slice(start, start + columns).map((item, column) => (
              <td key={column}>
                <Leaf value={item} before={partOf(before, start + column)} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Fields({ value, before, level }: ValueProps & { readonly level: number }): JSX.Element {
  return (
    <ul class="plain-list">
      {Object.entries(Object(value)).map(([name, item]) => (
        <li key={name}>
          <Field name={name} value={item} before={partOf(before, name)} level={level + 1} />
        </li>
      ))}
    </ul>
  );
}

function Field({
  name,
  ...props
}: ValueProps & { readonly name: string; readonly level: number }): JSX.Element {
  const { value, before, level } = props;
  const shape = shapeOf(value);
  const size = Object.keys(Object(value)).length;
  const [open, setOpen] = useState(level <= OPEN_LEVELS && (shape === 'rows' || size <= OPEN_ITEMS));
  if (shape === 'leaf' || shape === 'line')
    return (
      <>
        <b>{name}</b>: <Content {...props} />
      </>
    );
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{name}</b> <span class="soft">{Array.isArray(value) ? `[${size}]` : `{${size}}`}</span>{' '}
        {!open && !sameData(value, before) && <mark>changed</mark>}
      </summary>
      {open && <Content {...props} />}
    </details>
  );
}
