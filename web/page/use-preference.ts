import { useState } from 'preact/hooks';

/** A switch that is on until turned off, and is remembered where the browser allows storage. */
export function usePreference(name: string): [boolean, (on: boolean) => void] {
  const [on, setOn] = useState(() => {
    try {
      return localStorage.getItem(name) !== 'off';
    } catch {
      return true;
    }
  });
  function choose(value: boolean): void {
    setOn(value);
    try {
      localStorage.setItem(name, value ? 'on' : 'off');
    } catch {
      // The choice still holds until the page is reloaded.
    }
  }
  return [on, choose];
}
