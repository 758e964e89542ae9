import type { ComponentType, FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { showError } from '../messages.ts';
import { useLoaded } from './use-loaded.ts';

/** A component whose code is fetched when it is first shown. It draws nothing until then, and says if that fails. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  let loaded: ComponentType<Props> | undefined;
  return (props) => {
    const { error } = useLoaded(async () => {
      loaded ??= await load();
    }, []);
    useEffect(() => {
      if (error) showError(error);
    }, [error]);
    const Loaded = loaded;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
