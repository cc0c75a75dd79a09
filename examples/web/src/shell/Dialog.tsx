import { type FormEvent, type ReactNode, useEffect, useId, useRef } from 'react';

interface Props {
  title: string;
  /** Gets the value of the button that closed it: `''` for Escape. */
  onClose(answer: string): void;
  onSubmit?(event: FormEvent<HTMLFormElement>): void;
  children: ReactNode;
}

/** A modal form, open while it is rendered. The browser holds the focus in it, and gives it back after. */
export function Dialog({ title, onClose, onSubmit, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    dialog.current?.showModal();
    // The first control takes the focus, and may be at the bottom of a long dialog.
    dialog.current?.scrollTo(0, 0);
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={(event) => onClose(event.currentTarget.returnValue)}>
      <form method="dialog" onSubmit={onSubmit}>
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
