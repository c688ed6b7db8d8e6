#!/bin/bash
# Makes a database on the first start, from the variables that the official image reads.
set -eu
[[ $1 != -* ]] || set -- postgres "$@"
[[ $1 == postgres && ! ${2-} =~ ^(--version|-V|--help)$ ]] || exec "$@"
if [[ $(id -u) == 0 ]]; then
  mkdir -p "$PGDATA" /run/postgresql
  chown -R postgres:postgres "$PGDATA" /run/postgresql
  exec setpriv --reuid=postgres --regid=postgres --clear-groups "$0" "$@"
fi
if [[ ! -s $PGDATA/PG_VERSION ]]; then
  for name in POSTGRES_PASSWORD POSTGRES_USER POSTGRES_DB; do
    file=${name}_FILE
    [[ -z ${!file-} ]] || declare "$name=$(<"${!file}")"
  done
  user=${POSTGRES_USER:-postgres} password=${POSTGRES_PASSWORD-} method=${POSTGRES_HOST_AUTH_METHOD:-scram-sha-256}
  if [[ -z $password && $method != trust ]]; then
    echo "Error: Database is uninitialized and superuser password is not specified." >&2
    echo "       Set POSTGRES_PASSWORD, or POSTGRES_HOST_AUTH_METHOD=trust to let anyone in." >&2
    exit 1
  fi
  mkdir -p "$PGDATA"
  [[ -O $PGDATA ]] || [[ $(ls -A "$PGDATA") ]] || { rmdir "$PGDATA" && mkdir "$PGDATA"; } 2>/dev/null || :
  initdb --username="$user" --pwfile=<(echo "${password:-unused}") --auth=trust --no-sync --no-instructions ${POSTGRES_INITDB_ARGS-}
  echo "host all all all $method" >>"$PGDATA/pg_hba.conf"
  echo "listen_addresses = '*'" >>"$PGDATA/postgresql.conf"
  database=${POSTGRES_DB:-$user}
  pg_ctl --wait --options="-c listen_addresses=''" start
  [[ $database == postgres ]] || createdb --username="$user" -- "$database"
  for script in /docker-entrypoint-initdb.d/*; do
    case $script in
      *.sql) psql --username="$user" --dbname="$database" --set=ON_ERROR_STOP=1 --file="$script" ;;
      *.sh) POSTGRES_USER=$user POSTGRES_DB=$database bash "$script" ;;
    esac
  done
  pg_ctl --wait stop
fi
exec "$@"
