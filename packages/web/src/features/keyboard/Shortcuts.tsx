import { useEffect } from "react";
import { isBotModeHash } from "../../shell/Shell.ts";
import { chordOf, isMac } from "./chords.ts";
import { useCommands } from "./useCommands.ts";

const isOverlayOpen = (): boolean =>
  document.querySelector('.crew :is([role$="dialog"], [role="menu"])') !== null;

/** Listens for shortcuts. They rest in Work mode, and while a dialog or a menu has the keyboard. */
export const Shortcuts = (): null => {
  const commands = useCommands();
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      // On some layouts AltGr, which reports as Ctrl+Alt, types a character.
      if (event.defaultPrevented || event.isComposing || event.getModifierState("AltGraph")) return;
      const chord = chordOf(event, isMac);
      const run = chord && commands.find((command) => command.chord === chord)?.run;
      if (!run || !isBotModeHash(location.hash) || isOverlayOpen()) return;
      event.preventDefault();
      event.stopPropagation();
      run();
    };
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [commands]);
  return null;
};
