import { Check, ChevronRight, type LucideIcon } from "lucide-react";
import { ContextMenu as RadixContextMenu, DropdownMenu } from "radix-ui";
import {
  createContext,
  isValidElement,
  type ReactElement,
  type ReactNode,
  useContext,
} from "react";
import styles from "./Menu.module.css";
import { usePortal } from "./portal.ts";

export interface MenuItem {
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly danger?: boolean;
  /** Makes it one of several choices. */
  readonly checked?: boolean;
  /** Draws a line above it. */
  readonly separated?: boolean;
  readonly onSelect?: () => void;
  /** Opens a submenu. */
  readonly items?: MenuItems;
}

/** `false` leaves an item out. */
export type MenuItems = ReadonlyArray<MenuItem | false>;

/** Radix gives both kinds of menu the same parts. */
const Parts = createContext<typeof DropdownMenu | typeof RadixContextMenu>(DropdownMenu);

const Item = ({ item }: { item: MenuItem }): ReactElement => {
  const Radix = useContext(Parts);
  const container = usePortal();
  const { icon: Icon, checked } = item;
  const face = (
    <>
      {Icon && <Icon size={15} strokeWidth={1.75} />}
      <span>{item.label}</span>
    </>
  );

  if (item.items) {
    return (
      <Radix.Sub>
        <Radix.SubTrigger className={styles.item}>
          {face}
          <ChevronRight size={14} />
        </Radix.SubTrigger>
        <Radix.Portal container={container}>
          <Radix.SubContent className={styles.menu} sideOffset={4} collisionPadding={8}>
            <MenuList items={item.items} />
          </Radix.SubContent>
        </Radix.Portal>
      </Radix.Sub>
    );
  }
  return (
    <Radix.Item
      className={styles.item}
      data-danger={item.danger}
      {...(checked !== undefined && { role: "menuitemradio", "aria-checked": checked })}
      onSelect={() => item.onSelect?.()}
    >
      {face}
      {checked && <Check size={14} />}
    </Radix.Item>
  );
};

export const MenuList = ({ items }: { items: MenuItems }): ReactNode => {
  const Radix = useContext(Parts);
  return items
    .filter((item) => item !== false)
    .flatMap((item, index) => [
      item.separated && index > 0 && (
        <Radix.Separator key={`above ${item.label}`} className={styles.separator} />
      ),
      <Item key={item.label} item={item} />,
    ]);
};

/** The items, or an element that draws a `MenuList`, whose hooks then run only while it is open. */
type Contents = MenuItems | ReactElement;

const draw = (contents: Contents): ReactElement =>
  isValidElement(contents) ? contents : <MenuList items={contents as MenuItems} />;

/** A chosen item may have moved the focus on, to a dialog or a field. It then stays there. */
const keepMovedFocus = (event: Event): void => {
  if (document.activeElement !== document.body) event.preventDefault();
};

interface MenuProps {
  /** A button. */
  readonly trigger: ReactElement;
  readonly items: Contents;
  readonly align?: "start" | "end";
}

export const Menu = ({ trigger, items, align = "end" }: MenuProps): ReactElement => (
  <DropdownMenu.Root modal={false}>
    <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
    <DropdownMenu.Portal container={usePortal()}>
      <DropdownMenu.Content
        className={styles.menu}
        align={align}
        sideOffset={4}
        collisionPadding={8}
        onCloseAutoFocus={keepMovedFocus}
      >
        {draw(items)}
      </DropdownMenu.Content>
    </DropdownMenu.Portal>
  </DropdownMenu.Root>
);

/** Opens on a right click or a long press on its child, which must pass on a ref and props. */
export const ContextMenu = (props: { items: Contents; children: ReactElement }): ReactElement => (
  <RadixContextMenu.Root modal={false}>
    <RadixContextMenu.Trigger asChild>{props.children}</RadixContextMenu.Trigger>
    <RadixContextMenu.Portal container={usePortal()}>
      <RadixContextMenu.Content
        className={styles.menu}
        collisionPadding={8}
        onCloseAutoFocus={keepMovedFocus}
      >
        <Parts.Provider value={RadixContextMenu}>{draw(props.items)}</Parts.Provider>
      </RadixContextMenu.Content>
    </RadixContextMenu.Portal>
  </RadixContextMenu.Root>
);
