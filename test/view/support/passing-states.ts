/** The part names that a card or a pile has only during a gesture or a hint. */
export const PASSING_STATES = ['selected', 'dragging', 'hinted', 'drop-target'];
