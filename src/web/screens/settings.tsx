import { appWords } from '../../text/web/app.ts';
import { settingsWords } from '../../text/web/settings.ts';
import { Check, Choice } from '../parts/choice.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { HOLDS, language, prefer, preferences, THEMES } from '../preferences.ts';
import './settings.css';

/** In CSS pixels. 16 is the classic size, and 44 suits a fingertip. */
const CELL_SIZES = [16, 24, 32, 44];

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const words = settingsWords[language.value];
  const { theme, cellSize, hold, ...switches } = preferences.value;
  const check = (name: 'rulers' | 'counters' | 'clickChords' | 'rightChords') => (
    <Check label={words[name]} checked={switches[name]} onChange={(checked) => prefer({ [name]: checked })} />
  );
  return (
    <Dialog title={appWords[language.value].settings} onClose={onClose}>
      <Choice
        legend={words.language}
        value={language.value}
        options={[
          ['en', 'English'],
          ['id', 'Bahasa Indonesia'],
        ]}
        onChange={(chosen) => prefer({ language: chosen })}
      />
      <Choice
        legend={words.theme}
        value={theme}
        options={THEMES.map((name) => [name, words.themes[name]])}
        onChange={(chosen) => prefer({ theme: chosen })}
      />
      <Choice
        legend={words.cellSize}
        value={`${cellSize ?? ''}`}
        options={[['', words.fitted], ...CELL_SIZES.map((size) => [`${size}`, `${size}`] as const)]}
        // The zooms that were remembered would hide the choice.
        onChange={(chosen) => prefer({ cellSize: Number(chosen) || undefined, zoom: {} })}
      />
      <Choice
        legend={words.hold}
        value={hold}
        options={HOLDS.map((name) => [name, words.holds[name]])}
        onChange={(chosen) => prefer({ hold: chosen })}
      />
      <div class="switches">
        {check('rulers')}
        {check('counters')}
        <div class="mouse-switches">
          {check('clickChords')}
          {check('rightChords')}
          <p class="muted">{words.chord}</p>
        </div>
      </div>
    </Dialog>
  );
}
