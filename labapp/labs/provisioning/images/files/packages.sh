#!/bin/sh
# apt-get, apt, apk, yum and dnf. A lab has no internet, so these can add only the programs in /opt/packages.
verb= status=0
for word; do
  case $verb:$word in
    *:-*) continue ;;
    :*) verb=$word; continue ;;
    install:* | add:*) ;;
    *) continue ;;
  esac
  case $word in
    ca-certificates) continue ;;
    procps | procps-ng) programs="ps top free" ;;
    dnsutils | bind9-dnsutils | bind-tools | bind-utils) programs="nslookup dig host" ;;
    iputils-ping | iputils | inetutils-ping) programs=ping ;;
    iproute2 | iproute) programs="ip ss" ;;
    net-tools) programs="netstat ifconfig" ;;
    netcat*) programs=nc ;;
    psmisc) programs=killall ;;
    vim*) programs="vi vim" ;;
    *) programs=${word%%=*} ;;
  esac
  for program in $programs; do
    [ ! -e "/opt/packages/$program" ] || ln -sf "/opt/packages/$program" /usr/bin/ || exit
  done
  if command -v "${programs%% *}" >/dev/null; then
    echo "$word is installed."
  else
    echo "E: Unable to install $word: this is a stand-in image, in a lab that has no internet." >&2
    [ ! -d /opt/packages ] || echo "These programs can be installed:" $(ls /opt/packages) >&2
    status=100
  fi
done
case $verb in
  install | add) exit $status ;;
  update | upgrade | clean | autoremove | makecache) echo "This is a stand-in image, so there is nothing to $verb." ;;
  *) echo "${0##*/}: this stand-in image can only update, and install a few programs." >&2; exit 100 ;;
esac
