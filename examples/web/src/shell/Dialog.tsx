import { type ComponentProps, type ReactNode, useEffect, useId, useRef } from 'react';

interface Props extends Pick<ComponentProps<'form'>, 'onChange' | 'onSubmit' | 'children'> {
  title: string;
  /** Gets the value of the button that closed it: `''` for Escape. */
  onClose(answer: string): void;
}

/** A modal form, open while it is rendered. The browser holds the focus in it, and gives it back after. */
export function Dialog({ title, onClose, children, ...form }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    dialog.current?.showModal();
    // The first control takes the focus, and may be at the bottom of a long dialog.
    dialog.current?.scrollTo(0, 0);
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={(event) => onClose(event.currentTarget.returnValue)}>
      <form method="dialog" {...form}>
        <h2 id={id}>{title}</h2>
        {children}
      </form>
    </dialog>
  );
}

/** Whether a dialog or a menu is in front of the game. */
export function isGameCovered(): boolean {
  return document.querySelector('dialog, :popover-open') !== null;
}
