#!/bin/bash
# Makes a database on the first start, from the variables that the official images read: MYSQL_* or MARIADB_*.
set -eu
[[ $1 != -* ]] || set -- mariadbd "$@"
[[ $1 =~ ^(mysqld|mariadbd)$ && ! ${2-} =~ ^(--version|-V|--help)$ ]] || exec "$@"
data=/var/lib/mysql prefix=MYSQL empty=MYSQL_ALLOW_EMPTY_PASSWORD
[[ $1 == mysqld ]] || prefix=MARIADB empty=MARIADB_ALLOW_EMPTY_ROOT_PASSWORD
if [[ $(id -u) == 0 ]]; then
  chown -R mysql:mysql $data /run/mysqld
  exec setpriv --reuid=mysql --regid=mysql --clear-groups "$0" "$@"
fi
fail() { echo "$(date --rfc-3339=seconds) [ERROR] [Entrypoint]: $*" >&2; exit 1; }
setting() {
  for name in "MARIADB_$1" "MYSQL_$1"; do
    file=${name}_FILE
    [[ -z ${!name-} ]] || { printf %s "${!name}"; return; }
    [[ -z ${!file-} ]] || { cat "${!file}"; return; }
  done
}
quoted() { local text=${1//\\/\\\\}; printf "'%s'" "${text//\'/\'\'}"; }
if [[ ! -d $data/mysql ]]; then
  root=$(setting ROOT_PASSWORD) user=$(setting USER) database=$(setting DATABASE)
  if [[ $(setting RANDOM_ROOT_PASSWORD) ]]; then
    echo "GENERATED ROOT PASSWORD: ${root:=$(head -c 24 /dev/urandom | base64)}"
  elif [[ -z $root$(setting ALLOW_EMPTY_PASSWORD)$(setting ALLOW_EMPTY_ROOT_PASSWORD) ]]; then
    fail "Database is uninitialized and password option is not specified
    Set one of the variables ${prefix}_ROOT_PASSWORD, $empty and ${prefix}_RANDOM_ROOT_PASSWORD."
  fi
  [[ $user != root ]] || fail "${prefix}_USER is for an ordinary user. Use ${prefix}_ROOT_PASSWORD for root."
  mariadb-install-db --datadir=$data --auth-root-authentication-method=normal --skip-test-db --skip-name-resolve >/dev/null
  mariadbd --skip-networking &
  until mariadb-admin --user=root ping &>/dev/null; do kill -0 $! && sleep 0.2; done
  name=\`${database//\`/\`\`}\`
  {
    echo "DELETE FROM mysql.global_priv WHERE user = 'root' AND host != 'localhost'; FLUSH PRIVILEGES;"
    echo "GRANT ALL ON *.* TO root@'%' IDENTIFIED BY $(quoted "$root") WITH GRANT OPTION;"
    echo "ALTER USER root@localhost IDENTIFIED BY $(quoted "$root");"
    [[ -z $database ]] || echo "CREATE DATABASE $name;"
    [[ -z $user ]] || echo "CREATE USER $(quoted "$user")@'%' IDENTIFIED BY $(quoted "$(setting PASSWORD)");"
    [[ -z $user || -z $database ]] || echo "GRANT ALL ON $name.* TO $(quoted "$user")@'%';"
  } | mariadb --user=root
  for script in /docker-entrypoint-initdb.d/*; do
    case $script in
      *.sql) MYSQL_PWD=$root mariadb --user=root ${database:+"$database"} <"$script" ;;
      *.sh) bash "$script" ;;
    esac
  done
  kill $!
  wait $!
fi
exec mariadbd "${@:2}"
