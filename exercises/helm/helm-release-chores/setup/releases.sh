set -e
charts=$(mktemp -d)
trap 'rm -rf "$charts"' EXIT
for chart in webapp:1.0.0 site:0.1.0; do
  helm pull "${chart%:*}" --version "${chart#*:}" --repo http://charts.lab.test --destination "$charts"
done
release() { helm upgrade --install "$1" "$charts/$2.tgz" -n ${{ namespace }} "${@:3}"; }

# Later revisions inherit the label. A release that is uninstalled and installed again does not have it.
release ${{ api }} webapp-1.0.0 --labels origin=platform \
  --set service.port=${{ port }},env.TENANT=${{ tenant }},podLabels.tier=backend
${% for name in sites[:3] | sort %}
release ${{ name }} site-0.1.0 --set replicaCount=0,page.title=${{ name | capitalize }} \
  --set-string image.tag=${{ retired if name == sites[0] else "1.26" if name == sites[1] else "1.28" }}
${% endfor %}
