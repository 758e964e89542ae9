import { appWords } from '../../text/web/app.ts';
import { Illustration } from '../art/icons.tsx';
import { language } from '../preferences.ts';
import { route } from '../router.ts';
import { SettingsButton } from './settings-button.tsx';

const PLAY_PAGES = ['', 'play', 'calendar', 'learn', 'race', 'challenge'];

/** The places besides Play, each with the pages that belong to it. The first is the one that its link opens. */
const PLACES = [
  ['train', 'course', 'patterns'],
  ['progress', 'history', 'review'],
  ['analyse'],
  ['bots'],
] as const;

export function Header() {
  const { places, play } = appWords[language.value];
  const [page] = route.value;
  return (
    <header>
      <a class="brand" href="#/">
        <Illustration name="logo" />
        <span>Petak</span>
      </a>
      <nav>
        <a class="button quiet play" href="#/" aria-current={PLAY_PAGES.includes(page)}>
          {play}
        </a>
        {PLACES.map((pages) => (
          <a
            key={pages[0]}
            class="button quiet"
            href={`#/${pages[0]}`}
            aria-current={pages.some((name) => name === page)}
          >
            {places[pages[0]]}
          </a>
        ))}
        <SettingsButton />
      </nav>
    </header>
  );
}
