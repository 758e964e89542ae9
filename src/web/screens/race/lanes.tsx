import type { RaceRow } from '../../../app/race/describe.ts';
import { raceWords } from '../../../text/race.ts';
import { raceWebWords } from '../../../text/web/race.ts';
import { Icon } from '../../art/icons.tsx';
import { language } from '../../preferences.ts';

interface LanesProps {
  readonly rows: readonly RaceRow[];
  readonly showsPoints?: boolean;
  /** The route of a racer's review, once there is one. */
  reviewRoute?(row: RaceRow): string;
}

/** The racers in order, each with a bar of how far they have come. */
export function Lanes({ rows, showsPoints, reviewRoute }: LanesProps) {
  const words = raceWords[language.value];
  return (
    <ol class="lanes" aria-label={words.racers} data-many={rows.length > 10}>
      {rows.map((row) => {
        const { id, name, tags, isYou, points, standing } = row;
        return (
          <li key={id} data-you={isYou} data-first={standing?.place === 1 && standing.share > 0}>
            {standing && <span class="lane-place">{standing.place}</span>}
            <span class="lane-name">
              <bdi>{name}</bdi> <small>{tags.join(' · ')}</small>
            </span>
            {standing && <strong class="lane-result">{standing.result}</strong>}
            {standing && <span class="lane-bar" style={{ '--share': standing.share }} />}
            {showsPoints && points !== undefined && <span class="lane-points">{words.points(points)}</span>}
            {standing && reviewRoute && (
              <a
                class="button quiet square lane-review"
                href={`#/${reviewRoute(row)}`}
                aria-label={raceWebWords[language.value].review(name)}
                title={raceWebWords[language.value].review(name)}
              >
                <Icon name="review" />
              </a>
            )}
          </li>
        );
      })}
    </ol>
  );
}
