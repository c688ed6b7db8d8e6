set -e
charts=$(mktemp -d)
trap 'rm -rf "$charts"' EXIT
for chart in webapp:1.0.0 webapp:1.1.0 site:0.1.0 site:0.2.0; do
  helm pull "${chart%:*}" --version "${chart#*:}" --repo http://charts.lab.test --destination "$charts"
done
# Later revisions inherit the label. A release that is uninstalled and installed again does not have it.
release() { helm upgrade --install "$1" "$charts/$2.tgz" -n ${{ namespace }} --labels origin=platform "${@:3}"; }

release ${{ api }} webapp-1.0.0 --set service.port=${{ port }},env.ZONE=${{ zone }},env.BATCH=50
${% if good == 3 %}
release ${{ api }} webapp-1.0.0 --reuse-values --set env.BATCH=100
${% endif %}
release ${{ api }} webapp-1.0.0 --reuse-values --set env.BATCH=${{ batch }}
release ${{ api }} webapp-1.1.0 --set podLabels.audited=yes
release ${{ api }} webapp-1.1.0 --reuse-values --set replicaCount=2

release ${{ site }} site-0.1.0 --set 'service.port=${{ site_port }},page.title=Draft,page.text=${{ text }}'
release ${{ site }} site-0.2.0 --set page.title=${{ title }}
