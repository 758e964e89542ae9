import { useState } from 'preact/hooks';
import type { Size } from '../../../core/grid.ts';
import { robot } from '../../../games/robot/game.ts';
import { checkMap } from '../../../games/robot/settings.ts';
import { robotPlainWords } from '../../../text/robot/plain.ts';
import { NumberField } from '../../parts/choice.tsx';
import { SetupForm } from '../../parts/setup-form.tsx';
import { language } from '../../preferences.ts';
import type { SetupProps } from '../view.ts';

function lastMap(last: unknown): Size {
  try {
    return checkMap(last);
  } catch {
    return robot.presets[0];
  }
}

export function RobotSetup({ last, start }: SetupProps) {
  const words = robotPlainWords[language.value];
  const [rows, setRows] = useState(`${lastMap(last).height}`);
  const [columns, setColumns] = useState(`${lastMap(last).width}`);
  return (
    <SetupForm submit={() => start({ settings: checkMap({ width: Number(columns), height: Number(rows) }) })}>
      <div class="fields">
        <NumberField label={words.askRows} value={rows} onChange={setRows} />
        <NumberField label={words.askColumns} value={columns} onChange={setColumns} />
      </div>
    </SetupForm>
  );
}
