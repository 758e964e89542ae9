import { lazy } from '../../parts/lazy.tsx';

export const SetupDialog = lazy(async () => (await import('./dialogs.tsx')).SetupDialog);
export const HelpDialog = lazy(async () => (await import('./dialogs.tsx')).HelpDialog);
export const ShareDialog = lazy(async () => (await import('../challenge/share-dialog.tsx')).ShareDialog);
