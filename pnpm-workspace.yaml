packages:
  - packages/*

allowBuilds:
  better-sqlite3: true
  esbuild: true
