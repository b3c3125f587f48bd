import { type RefObject, useCallback, useLayoutEffect, useRef, useState } from "react";

/** This close to the end counts as being at it. */
const slackPixels = 4;

interface FollowBottom {
  readonly isFollowing: boolean;
  readonly follow: () => void;
}

/**
 * Keeps a scroller at its end while its content grows, until the user scrolls up. From then on it
 * never moves the view. Scrolling back to the end resumes it. While `isHeld` it does not follow.
 */
export const useFollowBottom = (
  scroller: RefObject<HTMLElement>,
  isHeld: boolean,
): FollowBottom => {
  const following = useRef(!isHeld);
  const [isFollowing, setFollowingState] = useState(!isHeld);
  if (isHeld && isFollowing) setFollowingState(false);

  const setFollowing = useCallback((value: boolean): void => {
    following.current = value;
    setFollowingState(value);
  }, []);

  const follow = useCallback((): void => {
    setFollowing(true);
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [scroller, setFollowing]);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    if (isHeld) {
      following.current = false;
      return undefined;
    }
    // Before the virtualiser first looks, so that the rows it draws first are the last ones.
    if (following.current) element.scrollTo({ top: element.scrollHeight });
    let last = { top: element.scrollTop, end: 0 };

    const measure = (): typeof last => ({
      top: element.scrollTop,
      end: element.scrollHeight - element.clientHeight,
    });
    // Also run before each pin, since a scroll event can arrive after the content has grown again.
    const noticeScroll = (): void => {
      const now = measure();
      const shrunkBy = Math.max(0, last.end - now.end);
      if (now.end - now.top <= slackPixels) setFollowing(true);
      else if (now.top < last.top - shrunkBy - 1) setFollowing(false);
      last = now;
    };
    const pin = (): void => {
      noticeScroll();
      if (following.current) element.scrollTop = element.scrollHeight;
      last = measure();
    };

    const resizes = new ResizeObserver(pin);
    for (const target of [element, ...element.children]) resizes.observe(target);
    element.addEventListener("scroll", noticeScroll, { passive: true });
    return () => {
      resizes.disconnect();
      element.removeEventListener("scroll", noticeScroll);
    };
  }, [scroller, isHeld, setFollowing]);

  return { isFollowing, follow };
};
