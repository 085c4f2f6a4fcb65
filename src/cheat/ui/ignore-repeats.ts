type Press = MouseEvent | KeyboardEvent;

/** Ignores the second click of a double click, and a held key: either would hit whatever comes next. */
export function ignoreRepeats(action: (press: Press) => void): (event: Press) => void {
  return (event) => {
    if (!('repeat' in event ? event.repeat : event.detail > 1)) action(event);
  };
}
