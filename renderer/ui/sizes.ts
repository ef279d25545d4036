import { useCallback, useRef, useState } from 'react';
import type { GroupProps, PanelProps } from 'react-resizable-panels';
import type { Size } from '../../shared/drawing/layout.ts';
import { currentHost } from '../core/session.ts';

/** Give the returned ref to an element to follow its size. */
export function useSize(): [(element: Element | null) => (() => void) | undefined, Size] {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const ref = useCallback((element: Element | null) => {
    if (!element) return undefined;
    const observer = new ResizeObserver(() =>
      setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}

/** Props for a side panel and its group, with which it keeps the width that the user gave it. */
export function useKeptWidth(name: string, usual: number) {
  const element = useRef<HTMLDivElement>(null);
  const [width] = useState(() => currentHost().pageState.width(name) ?? usual);

  function keep(): void {
    const chosen = element.current?.offsetWidth;
    if (chosen) currentHost().pageState.setWidth(name, chosen);
  }

  const group: GroupProps = {
    // A squeeze by a small window is not the user's choice. The new width is drawn a frame later.
    onLayoutChanged: (_, { isUserInteraction }) => isUserInteraction && requestAnimationFrame(keep),
  };
  const panel: PanelProps = {
    elementRef: element,
    defaultSize: width,
    groupResizeBehavior: 'preserve-pixel-size',
  };
  return { group, panel };
}
