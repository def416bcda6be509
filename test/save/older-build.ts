/** What the `parse` of a build that has no stars does to a record. */
export const withoutStars = ({ stars: _stars, ...record }) => record;
