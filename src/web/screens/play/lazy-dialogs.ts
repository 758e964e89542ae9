import { LoadingDialog, lazy } from '../../parts/lazy.tsx';

export const SetupDialog = lazy(async () => (await import('./dialogs.tsx')).SetupDialog, LoadingDialog);
export const HelpDialog = lazy(async () => (await import('./dialogs.tsx')).HelpDialog, LoadingDialog);
export const ShareDialog = lazy(
  async () => (await import('../challenge/share-dialog.tsx')).ShareDialog,
  LoadingDialog,
);
