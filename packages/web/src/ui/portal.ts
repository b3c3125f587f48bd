import { createContext, useContext } from "react";

/** Where dialogs and popovers are drawn: inside Bot mode's root, so that its theme applies. */
export const PortalContext = createContext<HTMLElement | null>(null);

export const usePortal = (): HTMLElement | null => useContext(PortalContext);
