import { Image } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../Button.tsx";
import { useText } from "../language.ts";

const loadFrom = (host: string): { en: string; zh: string } => ({
  en: `Load image from ${host}`,
  zh: `加载来自 ${host} 的图片`,
});

/** Loads only on a click: an image's address could carry the conversation to whoever serves it. */
export const RemoteImage = ({ src, alt }: { src: string; alt: string }): ReactNode => {
  const t = useText();
  const [allowed, setAllowed] = useState<string>();
  const url = URL.parse(src);
  if (!url?.protocol.startsWith("http")) return alt || src;
  if (allowed === src) return <img src={src} alt={alt} referrerPolicy="no-referrer" />;
  return (
    <Button size="small" icon={Image} title={src} onClick={() => setAllowed(src)}>
      {t(loadFrom(url.host))}
    </Button>
  );
};
