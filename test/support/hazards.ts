/** A page of a DM's notes. */
export const CINDER_NOTES = `# Cinderfall hazards

The wind never drops here. Check every four hours.

| d6  | Hazard                 | Effect                                    |
| --- | ---------------------- | ----------------------------------------- |
| 1-3 | A squall of cinders    | save breath half; damage 2d6              |
| 4   | A thunderclap          | save; condition stunned 1d4 hours         |
| 5   | Smoke hides the way    | lost 1d6 hours                            |
| 6   | The ground burns away  | damage 1d6; condition stunned 2d; move Fire |
`;

export const ON_CINDERFALL = [
  "plane add Cinderfall --family demiplane",
  "party set Heralds --plane Cinderfall",
];
