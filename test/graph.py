"""The real node in its own process, and a test's end of the topics."""

import itertools
import signal
import subprocess
import sys
import time
from collections import defaultdict
from tempfile import TemporaryFile

from diagnostic_msgs.msg import DiagnosticArray
from helpers import POP_NET
from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, Image

from pop_net_ros.io.messages.sensors import camera_message, image_message
from pop_net_ros.io.messages.types import header, stamp_ns
from pop_net_ros.msg import Person3DArray
from pop_net_ros.ros.context import spin_until
from pop_net_ros.ros.types import TYPES

_numbers = itertools.count()
PATIENCE = 120  # seconds; only a failure waits that long


class Graph(Node):
    def __init__(self):
        super().__init__("test", namespace=f"/test{next(_numbers)}")
        self.heard, self.processes = defaultdict(list), []
        self.images = self.infos = self.colors = None
        self.listen(DiagnosticArray, "/diagnostics")

    def start(self, *command, arguments=(), namespace=None):
        command = [sys.executable, *command] if str(command[0]).endswith(".py") else [*POP_NET, *command]
        log = TemporaryFile("w+")  # noqa: SIM115
        command += ["--ros-args", "-r", f"__ns:={namespace or self.get_namespace()}", *arguments]
        self.processes.append((subprocess.Popen(list(map(str, command)), stdout=log, stderr=log), log))
        return self.processes[-1][0]

    def start_node(self, *arguments, **parameters):
        self.start(
            "node", arguments=[*arguments, *(x for key, value in parameters.items() for x in ("-p", f"{key}:={value}"))]
        )
        self.listen(Person3DArray, "people")

    def stop(self):
        """Ctrl-C must end every process cleanly."""
        outcomes = []
        for process, log in self.processes:
            process.send_signal(signal.SIGINT)
            with log:
                code = process.wait(PATIENCE)
                log.seek(0)
                outcomes.append((code, log.read()))
        self.destroy_node()
        for code, text in outcomes:
            assert code == 0, text
            assert "Traceback" not in text, text

    def listen(self, kind, topic):
        self.create_subscription(kind, topic, self.heard[topic].append, 200)
        return self.heard[topic]

    def wait(self, condition, doing=lambda: None):
        deadline = time.monotonic() + PATIENCE
        while not spin_until(self, condition, 0.04):
            assert time.monotonic() < deadline, f"timed out; the node says: {self.status()}"
            assert not any(process.poll() for process, _ in self.processes), "a process failed"
            doing()

    def status(self):
        ours = [
            s
            for array in self.heard["/diagnostics"]
            for s in array.status
            if s.name.startswith(f"{self.get_namespace()}/pose")
        ]
        return ours[-1] if ours else None

    def wait_for_status(self, level, text, doing=lambda: None):
        self.wait(lambda: (status := self.status()) and status.level == level and text in status.message, doing)

    def open_camera(self, qos=1, kind=Image, topic="depth/image_raw", info_qos=None):
        for publisher in filter(None, (self.images, self.infos)):
            self.destroy_publisher(publisher)
        self.images = self.create_publisher(kind, topic, qos)
        self.infos = self.create_publisher(CameraInfo, "depth/camera_info", info_qos or qos)

    def send(self, frame, *, info=True, image=None, stamp=None, change=lambda image, info: None):
        if not self.images:
            self.open_camera()
        stamp = stamp or self.get_clock().now().nanoseconds
        stamped = header(TYPES, stamp, frame.frame_id)
        image, calibration = (
            image or image_message(TYPES, stamped, frame.depth),
            camera_message(TYPES, stamped, frame.camera),
        )
        image.header = stamped
        change(image, calibration)
        if info:
            self.infos.publish(calibration)
        self.images.publish(image)
        return stamp

    def send_color(self, frame, frame_id=None, stamp=None):
        if not self.colors:
            self.colors = self.create_publisher(Image, "rgb/image_raw", 1)
            self.color_infos = self.create_publisher(CameraInfo, "rgb/camera_info", 1)
        stamp = stamp or self.get_clock().now().nanoseconds
        stamped = header(TYPES, stamp, frame_id or frame.frame_id)
        self.color_infos.publish(camera_message(TYPES, stamped, frame.color.camera))
        self.colors.publish(image_message(TYPES, stamped, frame.color.load()))
        return stamp

    def ask(self, frame, until=lambda answer: True, also=lambda: None, **options):
        """Stream a frame until an answer to it, under its own stamp, meets a condition."""
        sent = set()

        def fitting():
            return [answer for answer in self.heard["people"] if stamp_ns(answer) in sent and until(answer)]

        self.wait(fitting, lambda: (sent.add(self.send(frame, **options)), also()))
        return fitting()[-1]

    def call(self, kind, name, **fields):
        client = self.create_client(kind, name)
        self.wait(client.service_is_ready)
        future = client.call_async(kind.Request(**fields))
        self.wait(future.done)
        return future.result()
