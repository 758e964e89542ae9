import type { Signal } from '@preact/signals';
import { minesWebWords } from '../../../text/web/mines.ts';
import { Choice } from '../../parts/choice.tsx';
import { language } from '../../preferences.ts';
import type { Tool } from './input.ts';

/** The switch for what a tap does. */
export function ToolChoice({ tool }: { tool: Signal<Tool> }) {
  const words = minesWebWords[language.value];
  return (
    <Choice
      bare
      legend={words.tool}
      value={tool.value}
      options={[
        ['open', words.open, 'open'],
        ['flag', words.flag, 'flag'],
      ]}
      onChange={(chosen) => {
        tool.value = chosen;
      }}
    />
  );
}
