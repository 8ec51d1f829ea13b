import type { JSX } from 'preact';
import { Button } from '../../../ui/button.tsx';
import { useApp } from '../app-context.ts';
import { goBack } from '../navigation.ts';

export function BackButton(): JSX.Element {
  return <Button icon="back" iconOnly look="quiet" label={useApp().text.back} onClick={goBack} />;
}
