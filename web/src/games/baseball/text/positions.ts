// The French is model-made, in the terms used in Québec.
export const positions = {
  "position.P": ["P", "L"],
  "position.C": ["C", "R"],
  "position.1B": ["1B", "1B"],
  "position.2B": ["2B", "2B"],
  "position.3B": ["3B", "3B"],
  "position.SS": ["SS", "AC"],
  "position.LF": ["LF", "CG"],
  "position.CF": ["CF", "CC"],
  "position.RF": ["RF", "CD"],
  "position.DH": ["DH", "FD"],
  "position.PH": ["PH", "FS"],
  "position.PR": ["PR", "CS"],
} as const;
