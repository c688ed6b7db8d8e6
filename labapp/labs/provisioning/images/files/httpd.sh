#!/bin/sh
case $0 in *-foreground) rm -f /usr/local/apache2/logs/httpd.pid; set -- -DFOREGROUND "$@" ;; esac
exec apache2 -d /usr/local/apache2 -f conf/httpd.conf "$@"
