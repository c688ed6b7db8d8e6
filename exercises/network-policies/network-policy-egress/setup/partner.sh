# Hosts outside the cluster: two in the partner's network, and one beyond it.
pages=$(mktemp -d)
echo "a host outside the cluster" > "$pages/index.html"
for address in ${{ net }}.10 ${{ net }}.250 ${{ beyond }}; do
  ip address add $address/32 dev eth0
done
for target in ${{ net }}.10:${{ port }} ${{ net }}.10:9000 ${{ net }}.250:${{ port }} ${{ beyond }}:${{ port }}; do
  busybox httpd -p $target -h "$pages" </dev/null >/dev/null 2>&1
  curl -fsS -m 10 -o /dev/null $target
done
