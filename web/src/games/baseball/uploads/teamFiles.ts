/** For a file input's `accept`. */
export const TEAM_FILES = ".csv,.tsv,.txt,.xlsx,.xls,.ods,.json,.ros,.ROS";
