import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { enqueueLoad, type LoadPriority } from '../../platform/load-queue.ts';
import { createLazyLoader } from '../../platform/retry.ts';

const loaders: (() => Promise<void>)[] = [];

/**
 * Creates a component whose code is outside the initial bundle. It renders nothing until `load`
 * resolves. `label` names it in the message for a failed load.
 */
export function createLazyComponent<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  label = 'menus',
): ComponentType<Props> {
  const loadedComponent = signal<ComponentType<Props>>();
  loaders.push(
    createLazyLoader<void>(label, async () => {
      loadedComponent.value = await load();
    }),
  );
  return (props) => {
    const Component = loadedComponent.value;
    return Component ? <Component {...props} /> : null;
  };
}

/**
 * Loads every lazy component: through the load queue if `priority` is given, and otherwise at once.
 * Resolves after one attempt at each.
 */
export function preloadComponents(priority?: LoadPriority): Promise<unknown> {
  return Promise.all(loaders.map((load) => (priority ? enqueueLoad(priority, load) : load())));
}
