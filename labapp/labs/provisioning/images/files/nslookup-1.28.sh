#!/bin/sh
# Up to 1.28, BusyBox's nslookup asked the C library, and so followed the search path. Later ones do not.
case $#:$1 in 1:[!-]*) ;; *) exec busybox nslookup "$@" ;; esac
numbered() {
  n=0
  for address; do
    n=$((n + 1))
    echo "Address $n:" $address $(getent hosts "$address" | awk '{print $2; exit}')
  done
}
server=$(awk '$1 == "nameserver" {print $2; exit}' /etc/resolv.conf)
echo "Server:    $server"
numbered $server
echo
addresses=$(getent ahostsv4 "$1" | awk '$2 == "STREAM" {print $1}')
[ -n "$addresses" ] || { echo "nslookup: can't resolve '$1'" >&2; exit 1; }
echo "Name:      $1"
numbered $addresses
