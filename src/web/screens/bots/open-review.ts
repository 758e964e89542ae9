import { packRecord } from '../../../records/link.ts';
import type { GameRecord } from '../../../records/record.ts';
import { showError } from '../../messages.ts';
import { go } from '../../router.ts';

/** As a link, so that a bot's game never enters the player's history, and its review can be shared. */
export function openReview(record: GameRecord): void {
  packRecord(record).then((packed) => go(`link/${packed}`), showError);
}
