import type { TrainingServices } from '../../../app/training/puzzle-sources.ts';
import { attemptLog } from '../../attempts.ts';
import { jobs, store, warn } from '../../services.ts';

/** Use it once `attemptsLoaded` has settled. */
export const trainingServices: TrainingServices = { store, jobs, warn, attemptLog };
