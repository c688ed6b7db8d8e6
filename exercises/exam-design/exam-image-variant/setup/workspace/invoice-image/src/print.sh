#!/bin/sh
echo "invoice $* in ${CURRENCY:-USD}, channel $CHANNEL, layout ${{ layout }}, user $(id -u)"
