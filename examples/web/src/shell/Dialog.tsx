import { type ReactNode, useEffect, useId, useRef } from 'react';

interface Props {
  title: string;
  /** Gets the value of the button that closed it: `''` for Escape. */
  onClose(answer: string): void;
  children: ReactNode;
}

/** A modal form, open while it is rendered. The browser holds the focus in it, and gives it back after. */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={(event) => onClose(event.currentTarget.returnValue)}>
      <form method="dialog">
        <h2 id={id}>{title}</h2>
        {children}
      </form>
    </dialog>
  );
}
