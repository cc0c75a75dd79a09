import type { ComponentProps, ReactNode } from 'react';

/** A button that submits no form. When it is disabled it keeps its place and the focus, and does nothing. */
export function Button({ disabled, onClick, ...rest }: ComponentProps<'button'>): ReactNode {
  return <button type="button" aria-disabled={disabled} onClick={disabled ? undefined : onClick} {...rest} />;
}
