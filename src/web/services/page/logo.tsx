import type { JSX } from 'preact';

export function Logo(): JSX.Element {
  return (
    <svg class="logo" viewBox="0 0 48 48" aria-hidden="true">
      <rect width="48" height="48" rx="12" fill="#0b6b66" />
      <g stroke-width="2" stroke-linejoin="round">
        <circle cx="15.5" cy="15.5" r="7" fill="#fffdf9" />
        <rect x="26" y="9" width="13" height="13" rx="3" fill="#62d2c3" />
        <path d="M15.5 26.5l6.5 12h-13z" fill="#62d2c3" stroke="#62d2c3" />
        <path d="M32.5 25.5l7 7-7 7-7-7z" fill="#ffc94d" stroke="#ffc94d" />
      </g>
    </svg>
  );
}
