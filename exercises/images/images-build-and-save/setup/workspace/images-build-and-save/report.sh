#!/bin/sh
echo "Report from station ${{ station }}, for region ${REGION:-unknown}, by user $(id -u)."
