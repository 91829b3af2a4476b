/** Teams to start from, each in words that find it and no other. */
export const FAMOUS = [
  "1906 Chicago Cubs",
  "1927 New York Yankees",
  "1929 Philadelphia Athletics",
  "1934 St. Louis Cardinals",
  "1955 Brooklyn Dodgers",
  "1961 New York Yankees",
  "1970 Baltimore Orioles",
  "1975 Cincinnati Reds",
  "1986 New York Mets",
  "1993 Toronto Blue Jays",
  "1994 Montreal Expos",
  "2001 Seattle Mariners",
  "2004 Boston Red Sox",
  "2024 Los Angeles Dodgers",
];
