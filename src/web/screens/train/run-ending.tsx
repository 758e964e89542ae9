import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Illustration } from '../../art/icons.tsx';
import { useTitle } from '../../parts/page.tsx';

interface RunEndingProps {
  readonly title: string;
  readonly heading: string;
  readonly children: ComponentChildren;
}

/** The page that ends a lesson or a run of puzzles. */
export function RunEnding({ title, heading, children }: RunEndingProps) {
  const top = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  // The heading takes the focus, so that a key meant for the last puzzle presses no button.
  useLayoutEffect(() => top.current?.focus(), []);
  return (
    <div class="message run-summary">
      <Illustration name="logo" />
      <p class="muted">{title}</p>
      <h1 ref={top} tabIndex={-1}>
        {heading}
      </h1>
      {children}
    </div>
  );
}
