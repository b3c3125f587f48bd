import { useEffect } from "react";

const sends = new EventTarget();

/** Tells the conversation that the user has just sent something from this tab. */
export const signalSend = (): void => void sends.dispatchEvent(new Event("send"));

export const useOnSend = (listener: () => void): void =>
  useEffect(() => {
    sends.addEventListener("send", listener);
    return () => sends.removeEventListener("send", listener);
  }, [listener]);
