import type { Preferences } from '../../storage/preferences.js';

const RATES = { slow: 0.6, normal: 1, fast: 1.8, off: 0 };
export const GLIDE_MS = 240;
const GLIDE: KeyframeAnimationOptions = {
  duration: GLIDE_MS,
  easing: 'cubic-bezier(.2,.8,.3,1)',
  fill: 'backwards',
};

type Keyframes = Keyframe[] | PropertyIndexedKeyframes | null;

/** Starts animations, unless the player wants none or cannot see them, and can end them all at once. */
export class Animator {
  readonly #running = new Set<Animation>();
  /** The latest hold on each attribute of a node, which alone may take it away. */
  readonly #holds = new WeakMap<Element, Record<string, Animation>>();
  readonly #isInSight: () => boolean;
  readonly #speed: () => Preferences['speed'];
  #finishedAt = 0;
  #reducedMotion?: MediaQueryList;

  constructor(isInSight: () => boolean, speed: () => Preferences['speed']) {
    this.#speed = speed;
    this.#isInSight = isInSight;
  }

  get isRunning(): boolean {
    return this.#running.size > 0;
  }

  /** How many times faster than usual everything plays. */
  get rate(): number {
    return RATES[this.#speed()];
  }

  get isOff(): boolean {
    this.#reducedMotion ??= matchMedia('(prefers-reduced-motion)');
    return this.#reducedMotion.matches || !this.rate || !this.#isInSight();
  }

  /** `then` is called at the end, however that comes. */
  play(
    node: Element,
    keyframes: Keyframes,
    timing?: KeyframeAnimationOptions,
    then?: () => void,
  ): Animation | undefined {
    if (!node.isConnected || this.isOff) return void then?.();
    const animation = node.animate(keyframes, { ...GLIDE, ...timing });
    if (this.rate !== 1) animation.playbackRate = this.rate;
    const end = (): void => {
      this.#running.delete(animation);
      then?.();
    };
    this.#running.add(animation);
    animation.finished.then(end, end);
    return animation;
  }

  /** Keeps a style for a while. As a delay, and not a duration, it needs no work per frame. */
  holdStyle(node: Element, style: Keyframe, ms: number): void {
    this.play(node, [style, style], { delay: ms, duration: 0 });
  }

  /** Gives a node an attribute for a while. */
  holdAttribute(node: Element, name: string, ms: number): void {
    if (!node.isConnected || this.isOff) return;
    const holds = this.#holds.get(node) ?? {};
    const hold = this.play(node, null, { delay: ms, duration: 0 }, () => {
      if (holds[name] === hold) node.removeAttribute(name);
    })!;
    holds[name] = hold;
    this.#holds.set(node, holds);
    node.setAttribute(name, '');
  }

  wasFinishedSince(time: number): boolean {
    return this.#finishedAt > time;
  }

  finish(): void {
    this.#finishedAt = performance.now();
    for (const animation of this.#running) animation.finish();
  }
}
