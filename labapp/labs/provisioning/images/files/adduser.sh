#!/bin/sh
# adduser and addgroup, which Dockerfiles use, and the distribution's BusyBox lacks.
program=${0##*/} id= group= home= shell=/bin/sh make_home=1 names=
while [ $# -gt 0 ]; do
  case $program:$1 in
    adduser:-u | adduser:--uid | addgroup:-g | addgroup:--gid) id=$2; shift ;;
    *:-G | *:--ingroup) group=$2; shift ;;
    *:-h | *:--home) home=$2; shift ;;
    *:-s | *:--shell) shell=$2; shift ;;
    *:-g | *:--gecos) shift ;;
    *:-H | *:--no-create-home) make_home= ;;
    *:-*u) id=$2; shift ;;
    *:-*) ;;
    *) names="$names $1" ;;
  esac
  shift
done
set -- $names
fail() { echo "$program: $*" >&2; exit 1; }
unused() { n=1000; while cut -d: -f3 /etc/passwd /etc/group | grep -qx $n; do n=$((n + 1)); done; echo $n; }
[ $# -gt 0 ] || fail "give a name"
[ $# -eq 1 ] || exec sed -i "/^$2:/ { s/[^:]\$/&,/; s/\$/$1/ }" /etc/group
id=${id:-$(unused)}
if [ "$program" = addgroup ]; then
  ! grep -q "^$1:" /etc/group || fail "group '$1' in use"
  echo "$1:x:$id:" >>/etc/group
  exit
fi
! grep -q "^$1:" /etc/passwd || fail "user '$1' in use"
[ -n "$group" ] || grep -q "^$1:" /etc/group || echo "$1:x:$id:" >>/etc/group
gid=$(grep "^${group:-$1}:" /etc/group | cut -d: -f3)
[ -n "$gid" ] || fail "unknown group $group"
echo "$1:x:$id:$gid::${home:=/home/$1}:$shell" >>/etc/passwd
[ -z "$make_home" ] || { mkdir -p "$home" && chown "$id:$gid" "$home"; }
