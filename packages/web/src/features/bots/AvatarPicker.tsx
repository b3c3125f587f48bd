import {
  type Avatar,
  AvatarColour,
  AvatarShape,
  drawnAvatar,
  type Localized,
} from "@dsh-crew/domain";
import { type ReactElement, useState } from "react";
import { useText } from "../../ui/language.ts";
import { avatarColours, AvatarPicture } from "./Avatar.tsx";
import styles from "./AvatarPicker.module.css";
import { PhotoChoices } from "./PhotoChoices.tsx";
import { Swatches } from "./Swatches.tsx";

const text = {
  avatar: { en: "Avatar", zh: "头像" },
  shape: { en: "Shape", zh: "形状" },
  colour: { en: "Colour", zh: "颜色" },
};

const names: Record<AvatarShape | AvatarColour, Localized> = {
  circle: { en: "Circle", zh: "圆形" },
  square: { en: "Square", zh: "方形" },
  dome: { en: "Dome", zh: "拱形" },
  hexagon: { en: "Hexagon", zh: "六边形" },
  drop: { en: "Drop", zh: "水滴" },
  cat: { en: "Cat", zh: "小猫" },
  blue: { en: "Blue", zh: "蓝色" },
  teal: { en: "Teal", zh: "青色" },
  orange: { en: "Orange", zh: "橙色" },
  violet: { en: "Violet", zh: "紫色" },
  pink: { en: "Pink", zh: "粉色" },
  sky: { en: "Sky blue", zh: "天蓝色" },
  green: { en: "Green", zh: "绿色" },
  slate: { en: "Slate", zh: "灰色" },
};

interface AvatarPickerProps {
  readonly avatar: Avatar;
  readonly onChange: (avatar: Avatar) => void;
}

export const AvatarPicker = ({ avatar, onChange }: AvatarPickerProps): ReactElement => {
  const t = useText();
  const chosen = "photo" in avatar ? undefined : avatar;
  // Trying a photo does not lose the drawing that was picked before it.
  const [drawing, setDrawing] = useState(chosen ?? drawnAvatar(0));
  const draw = (changes: Partial<typeof drawing>): void => {
    setDrawing({ ...drawing, ...changes });
    onChange({ ...drawing, ...changes });
  };

  return (
    <fieldset className={styles.picker}>
      <legend>{t(text.avatar)}</legend>
      <AvatarPicture avatar={avatar} size={72} />
      <div className={styles.choices}>
        <Swatches
          label={t(text.shape)}
          swatches={AvatarShape.literals.map((shape) => ({
            value: shape,
            label: t(names[shape]),
            picture: <AvatarPicture avatar={{ ...drawing, shape }} size={26} />,
          }))}
          chosen={chosen?.shape}
          onPick={(shape) => draw({ shape })}
        />
        <Swatches
          label={t(text.colour)}
          swatches={AvatarColour.literals.map((colour) => ({
            value: colour,
            label: t(names[colour]),
            picture: <span className={styles.dot} style={{ background: avatarColours[colour] }} />,
          }))}
          chosen={chosen?.colour}
          onPick={(colour) => draw({ colour })}
        />
        <PhotoChoices
          chosen={"photo" in avatar ? avatar.photo : undefined}
          onPick={(photo) => onChange(photo ? { photo } : drawing)}
        />
      </div>
    </fieldset>
  );
};
