import { transferHandlers } from 'comlink';
import { PetakError, type Problem, raise } from '../core/error.ts';

/**
 * Lets a `PetakError` cross from a worker whole, so that it can be worded in the player's language: Comlink keeps
 * only an error's message. Call it once on each side.
 */
export function carryProblemsAcross(): void {
  const usual = transferHandlers.get('throw');
  if (!usual) throw new Error('Comlink has no handler for thrown values');
  transferHandlers.set('throw', {
    canHandle: usual.canHandle,
    serialize: (thrown: { value: unknown }) =>
      thrown.value instanceof PetakError ? [{ problem: thrown.value.problem }, []] : usual.serialize(thrown),
    deserialize: (sent: { problem?: Problem }) =>
      sent.problem ? raise(sent.problem) : usual.deserialize(sent),
  });
}
