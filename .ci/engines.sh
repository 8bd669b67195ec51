# Sourced by `run`. Puts geckodriver on PATH, and starts a sound server with no speakers, without
# which WebKit and Firefox play nothing, and whose output the tests record.

if ! command -v geckodriver >/dev/null; then
  from_conda geckodriver
  PATH="$PATH:$scratch/geckodriver/bin"
fi

export PULSE_SERVER="unix:$scratch/pulse.socket"
HOME="$scratch" pulseaudio -n --exit-idle-time=-1 --log-target="file:$scratch/pulse.log" \
  --load=module-null-sink \
  --load="module-native-protocol-unix auth-anonymous=1 socket=$scratch/pulse.socket" 2>/dev/null &
pulse_pid=$!
stop_pulse() { kill "$pulse_pid" && wait "$pulse_pid"; }
at_exit+=(stop_pulse)
