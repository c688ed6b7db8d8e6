# Two hosts outside the cluster, in the partner's network.
pages=$(mktemp -d)
echo "a host outside the cluster" > "$pages/index.html"
for address in ${{ net }}.10 ${{ net }}.250; do
  ip address add $address/32 dev eth0
  busybox httpd -p $address:${{ port }} -h "$pages" </dev/null >/dev/null 2>&1
  curl -fsS -m 10 -o /dev/null $address:${{ port }}
done
